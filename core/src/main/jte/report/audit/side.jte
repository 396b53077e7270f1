@import dev.hoodwink.report.Comparison
@param Comparison.Side side
@param String caption
<figure>
  <svg class="seen" viewBox="${side.picture().viewBox()}" role="img" aria-label="${caption}: ${side.words()}">
    @template.report.audit.picture(picture = side.picture())
    @for(var label : side.labels())
      @template.report.audit.box(box = label.box(), kind = "outline " + label.kind())
    @endfor
    @for(var label : side.labels())
      !{var plate = label.plate();}
      <g class="${label.kind()}">
        @template.report.audit.box(box = plate, kind = "plate")
        <text x="${plate.centreX()}" y="${plate.centreY()}" font-size="${0.72 * plate.height()}">${label.text()}</text>
      </g>
    @endfor
  </svg>
  <figcaption>${caption}</figcaption>
</figure>
