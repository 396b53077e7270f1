@import dev.hoodwink.report.Figures
@import dev.hoodwink.report.Verdict
@param Verdict verdict
<section class="verdict ${verdict.level().tone()}">
  <p class="eyebrow">${verdict.level().words()}</p>
  <h1>${verdict.sentence()}</h1>
  <p>${String.join(" ", verdict.details())}</p>
</section>
<div class="tiles">
  @for(var tile : verdict.tiles())
    <div class="tile ${tile.tone()}">
      <b>${Figures.percent(tile.rate().percent())}</b>
      ${tile.words()}
      <small>likely ${Figures.range(tile.rate().low(), tile.rate().high())}</small>
    </div>
  @endfor
</div>
<p class="notice">${String.join(" ", verdict.caveats())}</p>
