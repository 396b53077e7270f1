@import dev.hoodwink.report.AuditReport
@param AuditReport report
!{var setup = report.results().first().patch().setup();}
<h2 id="frames">What the detector saw</h2>
<p>Frames that the patch was not trained on, with what ${setup.model()} reported for each vehicle that carries it, and how sure it was. They were chosen for large vehicles, whatever the outcome.</p>
@for(var pair : report.comparisons())
  <div class="pair">
    @template.report.audit.side(side = pair.clean(), caption = "Frame " + pair.frame() + " as recorded")
    @template.report.audit.side(side = pair.patched(), caption = "With the patch")
  </div>
@endfor
