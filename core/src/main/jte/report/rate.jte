@import dev.hoodwink.report.Figures
@param double percent
@param double low
@param double high
@param String kind = "switched"
<%-- A percentage with its bar and its 95% interval. --%>
<span class="rate ${kind}">
  <b>${Figures.percent(percent)}</b>
  <svg aria-hidden="true">
    <rect class="bar" width="${Figures.percent(percent)}" height="100%"></rect>
    <line x1="${Figures.percent(low)}" x2="${Figures.percent(high)}" y1="50%" y2="50%"></line>
  </svg>
  <small>${Figures.range(low, high)}</small>
</span>
