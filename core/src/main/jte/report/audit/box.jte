@param dev.hoodwink.geometry.Box box
@param String kind
<rect class="${kind}" x="${(float) box.x0()}" y="${(float) box.y0()}" width="${(float) box.width()}" height="${(float) box.height()}"></rect>
