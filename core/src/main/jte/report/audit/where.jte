@import dev.hoodwink.evaluation.Metric
@import dev.hoodwink.report.AuditReport
@import dev.hoodwink.report.Figures
@param AuditReport report
<h2 id="where">Where it works</h2>
<div class="pair">
  <div>
    <h3>By place in the frame</h3>
    @for(var map : report.maps())
      <figure>
        <svg class="map" viewBox="${map.background().viewBox()}" role="img" aria-label="The switched share in each part of the frame">
          @template.report.audit.picture(picture = map.background())
          @for(var cell : map.clip().map())
            !{var box = cell.in(map.clip().size());}
            !{double switched = cell.tally().percent(Metric.SWITCHED);}
            <g class="${Figures.heat(switched)}">
              <title>${Figures.percent(switched)} of ${Figures.count(cell.tally().cars(), "sighting")}</title>
              @template.report.audit.box(box = box, kind = "cell")
              <text x="${box.centreX()}" y="${box.centreY()}" font-size="${0.38 * Math.min(box.width(), box.height())}">${Math.round(switched)}</text>
            </g>
          @endfor
        </svg>
        <figcaption>Percent switched in ${map.clip().name()}, by where the vehicle's centre was.</figcaption>
      </figure>
    @endfor
    @template.report.heatLegend()
  </div>
  <div>
    <h3>By size</h3>
    <div class="scroll">
      <table class="sizes">
        <thead>
          <tr><th scope="col">Width, as a share of the frame</th><th scope="col" class="number">Sightings</th><th scope="col" class="number">Switched</th><th scope="col" class="number">Double</th></tr>
        </thead>
        <tbody>
          @for(var band : report.results().first().patch().bySize())
            !{double switched = band.tally().percent(Metric.SWITCHED);}
            <tr>
              <th scope="row">${Figures.band(band)}</th>
              <td class="number">${band.tally().cars()}</td>
              <td class="${Figures.heat(switched)}">${Figures.percent(switched)}</td>
              <td class="number">${Figures.percent(band.tally().percent(Metric.DOUBLE))}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <p class="soft">Narrow vehicles are far away, and their patch covers few pixels.</p>
  </div>
</div>
