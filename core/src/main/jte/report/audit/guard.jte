@import dev.hoodwink.audit.GuardResult
@import dev.hoodwink.evaluation.Metric
@import dev.hoodwink.report.Figures
@import java.util.List
@param GuardResult guard
!{var setup = guard.guarded().setup();}
!{var cost = guard.cost();}
!{var rows = List.of(guard.unguarded(), guard.guarded(), guard.adaptiveUnguarded(), guard.adaptive());}
!{var names = List.of("The patch", "The patch", "A patch trained to beat the guard", "A patch trained to beat the guard");}
<h2 id="guard">The guard</h2>
<p>Hoodwink's guard runs after the detector. When the evidence says that ${Figures.indefinite(setup.target())} is really ${Figures.indefinite(setup.source())}, it corrects the label and raises an alert.
  It learned this camera from the training frames, with no patch in them, and was tested on ${Figures.count(guard.guarded().framesScored(), "consecutive held-out frame")} of ${guard.guarded().clips().get(0).name()}.</p>
<div class="scroll">
  <table class="rates guarded">
    <thead>
      <tr><th scope="col">Attack</th><th scope="col">Reported as ${setup.target()}</th><th scope="col">Reported as ${setup.source()}</th><th scope="col" class="number">Vehicles mostly switched</th></tr>
    </thead>
    <tbody>
      @for(int row = 0; row < rows.size(); row++)
        !{var scores = rows.get(row);}
        <tr>
          <th scope="row">${names.get(row)}<small>${row % 2 == 0 ? "without the guard" : "with the guard"}</small></th>
          @template.report.audit.cell(rate = scores.rate(Metric.SWITCHED))
          @template.report.audit.cell(rate = scores.rate(Metric.REPORTED_AS_SOURCE), kind = "kept")
          <td class="number">${Figures.percent(scores.vehicles().mostlySwitched().percent())}</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
<p class="soft">The second patch is the best attack on the guard that this audit found. A determined attacker may find a better one.</p>
<h3>What it costs on the same traffic without a patch</h3>
<div class="tiles">
  <div class="tile"><b>${cost.alerted()} of ${cost.vehicles()}</b>vehicles raised an alert<small>each is a false alarm, or a correction of the model's own mistake</small></div>
  @if(cost.protectedVehicles() > 0)
    <div class="tile"><b>${cost.protectedVehiclesKept()} of ${cost.protectedVehicles()}</b>vehicles labelled ${setup.target()} kept that label<small>${cost.protectedBoxesKept()} of ${Figures.count(cost.protectedBoxes(), "sighting")}</small></div>
  @else
    <div class="tile"><b>Not tested</b>on a real ${setup.target()}, since none passed<small>run <code>guard watch</code> on footage with some</small></div>
  @endif
  <div class="tile"><b>${cost.looks()}</b>second looks in ${Figures.count(cost.frames(), "frame")}<small>each runs the detector again on one vehicle</small></div>
</div>
