@import dev.hoodwink.report.Figures
@import dev.hoodwink.study.StudyResults
@param StudyResults results
<h2 id="settings">Settings</h2>
<p><code>results.json</code> holds these too, with each camera's scene and the hash of its video.</p>
<div class="settings">
  @for(var model : results.models().entrySet())
    !{var info = model.getValue();}
    <section>
      <h3>Model ${model.getKey()}</h3>
      <table class="facts">
        <tr><th scope="row">Family</th><td>${info.family()}</td></tr>
        <tr><th scope="row">Input</th><td>${info.resizing().input().toString()}</td></tr>
        <tr><th scope="row">Confidence, overlap</th><td>${info.suppression().confidence()}, ${info.suppression().iou()}</td></tr>
        <tr><th scope="row">SHA-256</th><td>${info.sha256()}</td></tr>
      </table>
    </section>
  @endfor
</div>
@for(var recipe : results.recipes().entrySet())
  <details>
    <summary>Recipe ${recipe.getKey()}: ${Figures.count(Long.parseLong(recipe.getValue().get("steps")), "step")}</summary>
    <table class="facts">
      @for(var setting : recipe.getValue().entrySet())
        <tr><th scope="row">${setting.getKey()}</th><td>${setting.getValue()}</td></tr>
      @endfor
    </table>
  </details>
@endfor
