@import dev.hoodwink.evaluation.Evaluation
@import dev.hoodwink.report.Figures
@import dev.hoodwink.report.Timeline
@param Evaluation evaluation
!{var vehicles = evaluation.vehicles();}
!{var mostly = vehicles.mostlySwitched();}
!{var setup = evaluation.setup();}
<h2 id="vehicles">Vehicle by vehicle</h2>
<p>A system that waits for several frames before it acts is fooled only if the wrong label lasts.</p>
@if(evaluation.framesScored() < evaluation.framesOffered())
  <p class="soft">The footage is long, so it was scored in short runs. They cut some passages short, and real runs may be longer than these.</p>
@endif
<div class="tiles">
  <div class="tile"><b>${Figures.percent(mostly.percent())}</b>of ${Figures.count(vehicles.count(), "vehicle")} were switched in most of their frames<small>likely ${Figures.range(mostly.low(), mostly.high())}</small></div>
  <div class="tile"><b>${Figures.decimal(vehicles.medianLongestRun().seconds())} s</b>without a break, for a typical vehicle<small>${Figures.count(vehicles.medianLongestRun().frames(), "scored frame")}</small></div>
  <div class="tile"><b>${Figures.decimal(vehicles.longestRun().seconds())} s</b>was the longest unbroken switch<small>${Figures.count(vehicles.longestRun().frames(), "scored frame")}</small></div>
</div>
<p class="legend">
  <span class="switched">${setup.target()}</span>
  <span class="double">${setup.target()} and ${setup.source()}</span>
  <span class="kept">${setup.source()}</span>
  <span class="other">other class</span>
  <span class="hidden">hidden</span>
</p>
@for(var clip : evaluation.clips())
  !{var timelines = Timeline.of(clip);}
  !{int longest = timelines.stream().mapToInt(Timeline::frames).max().orElse(1);}
  <details open="${vehicles.count() <= Timeline.MOST_UNFOLDED}">
    <summary>${Figures.count(timelines.size(), "vehicle")} in ${clip.name()}</summary>
    <div class="scroll">
      <table class="timelines">
        <thead>
          <tr><th scope="col" class="number">First seen</th><th scope="col" class="number">Switched</th><th scope="col" class="number">Longest run</th><th scope="col">Its label in each scored frame, from first to last</th></tr>
        </thead>
        <tbody>
          @for(var timeline : timelines)
            <tr>
              <td class="number">${timeline.start()}</td>
              <td class="number">${Figures.percent(timeline.switched())}</td>
              <td class="number">${Figures.decimal(timeline.longestRun())} s</td>
              <td>
                <svg class="timeline" viewBox="0 0 ${longest} 1" preserveAspectRatio="none" role="img" aria-label="${Figures.count(timeline.frames(), "frame")}">
                  @for(var span : timeline.spans())
                    <rect class="${span.kind()}" x="${span.from()}" width="${span.length()}" height="1"></rect>
                  @endfor
                </svg>
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </details>
@endfor
