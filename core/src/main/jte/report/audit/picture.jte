@param dev.hoodwink.report.Picture picture
!{var view = picture.view();}
<image x="${view.x()}" y="${view.y()}" width="${view.width()}" height="${view.height()}" preserveAspectRatio="none" href="${picture.uri()}"></image>
