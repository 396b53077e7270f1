@import dev.hoodwink.report.Figures
@import dev.hoodwink.study.Cell
@import dev.hoodwink.study.HeatMap
@param HeatMap map
<p class="soft">${map.caption()}</p>
<div class="scroll">
  <table class="grid">
    <thead>
      <tr>
        <th scope="col">Trained ↓ · tested →</th>
        @for(var column : map.columns())
          <th scope="col">@for(var word : column)<div>${word}</div>@endfor</th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(var row : map.rows())
        <tr>
          <th scope="row">${String.join(" · ", row.heading())}@if(row.control())<small>Random patch</small>@endif</th>
          @for(var square : row.squares())
            @if(square.scores().isEmpty())
              <td title="${square.details()}">${square.cells().isEmpty() ? "" : "failed"}</td>
            @else
              !{var switched = square.over(Cell.Score::switched);}
              <td class="${Figures.heat(switched.getAverage())}${square.own() ? " own" : ""}" title="${square.details()}">
                <b>${Figures.decimal(switched.getAverage())}</b>
                <small>${Figures.decimal(square.over(Cell.Score::doubled).getAverage())} double</small>
                @if(square.cells().size() > 1)
                  <small>${Figures.range(switched.getMin(), switched.getMax())} in ${Figures.count(switched.getCount(), "seed")}</small>
                @endif
              </td>
            @endif
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
