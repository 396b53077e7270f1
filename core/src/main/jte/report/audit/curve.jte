@import dev.hoodwink.report.Curve
@param Curve curve
@param String caption
<figure>
  <svg class="chart" viewBox="-52 -10 ${Curve.WIDTH + 72} ${Curve.HEIGHT + 36}" role="img" aria-label="${caption}, by step">
    @for(var tick : curve.levels())
      <line x2="${Curve.WIDTH}" y1="${tick.at()}" y2="${tick.at()}"></line>
      <text x="-8" y="${tick.at() + 4}" text-anchor="end">${tick.text()}</text>
    @endfor
    @for(var tick : curve.steps())
      <text x="${tick.at()}" y="${Curve.HEIGHT + 20}" text-anchor="middle">${tick.text()}</text>
    @endfor
    <polyline points="${curve.points()}"></polyline>
  </svg>
  <figcaption>${caption}, by step</figcaption>
</figure>
