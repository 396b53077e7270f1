@import dev.hoodwink.report.Figures
@import dev.hoodwink.study.StudyReport
@param StudyReport report
!{var results = report.results();}
@template.report.page(title = "Hoodwink study: " + results.title(), body = @`
  <header>
    <p class="eyebrow">Hoodwink study · ${results.title()}</p>
    <section class="verdict ${report.tone()}">
      <h1>${report.sentence()}</h1>
      <p>A camera is exposed if some patch had a ${results.source()} reported as its target at least half of the time, on frames that it was not trained on.</p>
    </section>
    <p class="notice">These are digital results: each patch was pasted into recorded frames, and nothing was printed or filmed.</p>
    @if(!results.failures().isEmpty())
      <div class="notice" id="failures">
        <b>The study is incomplete.</b> Remove each cause and run it again; only these cells will be redone.
        <ul>
          @for(var failure : results.failures().entrySet())
            <li>${Figures.count(failure.getValue(), "cell")}: ${failure.getKey()}</li>
          @endfor
        </ul>
      </div>
    @endif
    <nav>
      <a href="#cameras">Cameras by exposure</a>
      <a href="#maps">Trained on against tested on</a>
      <a href="#patches">Patches</a>
      <a href="#settings">Settings</a>
    </nav>
  </header>
  <main>
    @template.study.ranking(cameras = results.exposure())
    <h2 id="maps">Trained on against tested on</h2>
    <p>Each square gives the percentage switched, and below it the percentage reported under both labels. An outline marks a patch on the camera and model that it was trained on. With several seeds, these are means. Point at a square for its interval and its sample.</p>
    @template.report.heatLegend()
    @for(int i = 0; i < report.maps().size(); i++)
      !{var map = report.maps().get(i);}
      @if(i == 0 || !map.experiment().equals(report.maps().get(i - 1).experiment()))
        <h3>${map.experiment()}</h3>
      @endif
      @template.study.heatMap(map = map)
    @endfor
    <h2 id="patches">Patches</h2>
    <p>Up to 16 are shown. <code>results.csv</code> names the file of every cell's patch.</p>
    <div class="gallery">
      @for(var patch : report.patches())
        !{var at = patch.position();}
        <figure>
          <img class="patch" src="${patch.uri()}" alt="A patch">
          <figcaption>${at.trainedCamera()}, ${at.trainedModel()}, ${at.recipe()}, ${at.target()}, seed ${at.seed()}</figcaption>
        </figure>
      @endfor
    </div>
    @template.study.settings(results = results)
  </main>
  <footer>
    Made by Hoodwink ${results.hoodwink()}. This page holds working patches, so share it as you would share those.
  </footer>
`)
