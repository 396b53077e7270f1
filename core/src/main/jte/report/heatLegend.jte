@import dev.hoodwink.report.Figures
<p class="legend">
  @for(int from = 0; from < 100; from += Figures.HEAT_STEP)
    <span class="${Figures.heat(from)}">${from} to ${from + Figures.HEAT_STEP}%</span>
  @endfor
</p>
