@import dev.hoodwink.evaluation.Evaluation
@import dev.hoodwink.evaluation.Metric
@import java.util.List
@param List<Evaluation> columns
@param Metric metric
@param String kind
@param String name
@param String meaning
<tr>
  <th scope="row">${name}<small>${meaning}</small></th>
  @for(var column : columns)
    @template.report.audit.cell(rate = column.rate(metric), kind = kind)
  @endfor
</tr>
