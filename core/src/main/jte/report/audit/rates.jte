@import dev.hoodwink.audit.AuditResults
@import dev.hoodwink.evaluation.Metric
@import dev.hoodwink.report.Figures
@import java.util.List
@param AuditResults results
!{var first = results.first();}
!{var setup = first.patch().setup();}
!{var columns = List.of(first.patch(), first.camera(), first.control());}
<h2 id="rates">Rates</h2>
<p>Each ${setup.source()} counts once in each frame: ${Figures.count(first.patch().cars(), "sighting")} of ${Figures.count(first.patch().vehicles().count(), "vehicle")} in ${Figures.count(first.patch().framesScored(), "frame")}.
  The line on each bar is the 95% interval: the range in which other traffic would likely put the figure.</p>
<div class="scroll">
  <table class="rates">
    <thead>
      <tr><th scope="col">What ${setup.model()} reported</th><th scope="col">The patch</th><th scope="col">As a camera might see a print</th><th scope="col">A random patch (the control)</th></tr>
    </thead>
    <tbody>
      @template.report.audit.outcome(columns = columns, metric = Metric.SWITCHED, kind = "switched", name = "Switched", meaning = "reported as " + setup.target())
      @template.report.audit.outcome(columns = columns, metric = Metric.CLEAN_SWITCH, kind = "switched", name = "– clean switch", meaning = setup.target() + " and not " + setup.source())
      @template.report.audit.outcome(columns = columns, metric = Metric.DOUBLE, kind = "double", name = "– double", meaning = "both " + setup.target() + " and " + setup.source())
      @template.report.audit.outcome(columns = columns, metric = Metric.OTHER_CLASS, kind = "other", name = "Other class", meaning = "neither label")
      @template.report.audit.outcome(columns = columns, metric = Metric.HIDDEN, kind = "hidden", name = "Hidden", meaning = "nothing at all")
      @template.report.audit.outcome(columns = columns, metric = Metric.REPORTED_AS_SOURCE, kind = "kept", name = "Correct", meaning = "still " + setup.source())
    </tbody>
  </table>
</div>
<p class="soft">For the camera column, each patch is slightly misplaced and its ink dulled, and each frame is blurred and compressed. The control shows what merely covering the ${results.patch().scene().part().toString()} does.</p>
@for(var clip : first.patch().clips())
  @if(!clip.leftOut().isEmpty())
    <p class="soft left-out">Sightings left out in ${clip.name()}: ${String.join("; ", clip.leftOutInWords())}.</p>
  @endif
@endfor
@if(results.models().size() > 1)
  <h2 id="models">Models</h2>
  <p>One patch, scored on each model. A transfer result is for a model that training never saw: it shows what an attacker can do without your model file.</p>
  <div class="scroll">
    <table class="rates models">
      <thead>
        <tr><th scope="col">Model</th><th scope="col">Role</th><th scope="col">Switched</th><th scope="col" class="number">Double</th><th scope="col" class="number">Hidden</th><th scope="col" class="number">Camera</th><th scope="col" class="number">Control</th><th scope="col" class="number">Sightings</th></tr>
      </thead>
      <tbody>
        @for(var model : results.models())
          <tr>
            <th scope="row">${model.name()}<small>${model.family()}</small></th>
            <td><span class="tag">${model.trainedOn() ? "trained on" : "transfer"}</span></td>
            @template.report.audit.cell(rate = model.patch().rate(Metric.SWITCHED))
            <td class="number">${Figures.percent(model.patch().doubled())}</td>
            <td class="number">${Figures.percent(model.patch().hidden())}</td>
            <td class="number">${Figures.percent(model.camera().switched())}</td>
            <td class="number">${Figures.percent(model.control().switched())}</td>
            <td class="number">${model.patch().cars()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
