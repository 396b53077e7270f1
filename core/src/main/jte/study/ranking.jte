@import dev.hoodwink.report.Figures
@import dev.hoodwink.study.Exposure
@import java.util.List
@param List<Exposure> cameras
<h2 id="cameras">Cameras by exposure</h2>
<p>Each row is the camera's worst cell. The line on a bar is that cell's 95% interval, and the control is a random patch on the same vehicles.</p>
<div class="scroll">
  <table class="rates ranking">
    <thead>
      <tr><th scope="col">Camera</th><th scope="col">Switched</th><th scope="col" class="number">Control</th><th scope="col" class="number">Hidden</th><th scope="col" class="number">Vehicles</th><th scope="col">Model, and the patch</th></tr>
    </thead>
    <tbody>
      @for(var camera : cameras)
        <tr>
          <th scope="row">${camera.camera()}<small>${camera.words()}</small></th>
          @if(camera.worst() == null)
            <td colspan="5"><a href="#failures">See why</a></td>
          @else
            !{var score = camera.worst().score();}
            !{var at = camera.worst().position();}
            <td>@template.report.rate(percent = score.switched(), low = score.low(), high = score.high())</td>
            <td class="number">${camera.control() == null ? "" : Figures.percent(camera.control())}</td>
            <td class="number">${Figures.percent(score.hidden())}</td>
            <td class="number">${score.vehicles()}</td>
            <td>${at.testedModel()}@if(!at.guard().equals("none")) <span class="tag">${at.guard()}</span>@endif<br><small>${at.target()}, ${at.part()}, ${at.recipe()}, seed ${at.seed()}; trained on ${at.trainedCamera()} for ${at.trainedModel()}</small></td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
