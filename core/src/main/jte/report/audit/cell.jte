@param dev.hoodwink.evaluation.Rate rate
@param String kind = "switched"
<td>@template.report.rate(percent = rate.percent(), low = rate.low(), high = rate.high(), kind = kind)</td>
