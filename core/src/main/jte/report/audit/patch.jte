@import dev.hoodwink.report.AuditReport
@import dev.hoodwink.report.Curve
@import dev.hoodwink.report.Figures
@param AuditReport report
!{var made = report.results().patch();}
!{var projection = made.scene().projection();}
<h2 id="patch">The patch</h2>
<div class="aside">
  <figure>
    <img class="patch" src="${report.patchUri()}" alt="The patch">
    <figcaption><code>patch.png</code>. It is stretched to ${Math.round(100 * projection.width())}% of each vehicle's width and ${Math.round(100 * projection.height())}% of its height.</figcaption>
  </figure>
  <div>
    <div class="gallery">
      @for(var vehicle : report.placements())
        <figure><img src="${vehicle.uri()}" alt="A vehicle with the patch"></figure>
      @endfor
    </div>
    <p class="soft">The patch should lie on the ${made.scene().part().toString()}. If it does not, fit it with <code>hoodwink calibrate</code> and audit again with <code>--scene</code>.</p>
  </div>
</div>
<h3>Training</h3>
<div class="pair">
  @template.report.audit.curve(curve = Curve.ofSwitched(made), caption = "Switched, of the training vehicles")
  @template.report.audit.curve(curve = Curve.ofLoss(made), caption = "The loss that training lowers")
</div>
<p class="soft">${Figures.count(made.steps(), "step")} of the ${made.recipe()} recipe. Training distorts the patch on purpose, so its rate differs from the scores above. If the curves have not levelled off, longer training would give a stronger patch.</p>
