@import dev.hoodwink.calibration.CalibrationPage
@import dev.hoodwink.placement.Scene
@import dev.hoodwink.report.Pages
@import java.util.List
@param String footage
@param String file
@param Scene scene
@param String data
@param String view
@param List<CalibrationPage.Card> cards
@param String style
@param String script
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>Calibrate ${footage}</title>
  <style>$unsafe{Pages.STYLE}$unsafe{style}</style>
</head>
<body data-calibration="${data}">
<p class="eyebrow">Hoodwink calibration</p>
<h1>Where does the patch lie in ${footage}?</h1>
<p>
  Drag the patch onto the ${scene.part().toString()} of several cars, near and far, left and right, and
  size it by its corners. The other cars follow; correct any that stay wrong. Arrow keys move a patch too, and with Shift they size it.
  Then save, and pass the saved file to any command as <code>--scene</code>.
</p>
<form>
  <div class="toolbar">
    <span><output id="count">0</output> marked</span>
    <span>α <output name="alpha"></output></span>
    <span>β <output name="beta"></output></span>
    <span>offset <output name="offset_x"></output>, <output name="offset_y"></output></span>
    <span>size <output name="patch_width"></output> × <output name="patch_height"></output></span>
    <button id="save">Save ${file}</button>
  </div>
  <div class="cards">
    @for(CalibrationPage.Card card : cards)
      <figure class="card">
        <div class="picture">
          <img src="${card.picture()}" alt="Car ${card.number()}">
          <div class="car" style="${card.inPicture()}">
            <div class="patch" tabindex="0" role="application" aria-label="Patch on car ${card.number()}"><span data-corner="-1"></span><span data-corner="1"></span></div>
          </div>
        </div>
        <figcaption>Car ${card.number()}, frame ${card.frame()} <button type="button">Unmark</button></figcaption>
      </figure>
    @endfor
  </div>
  <h2>Which cars count</h2>
  <p>
    Drag over the picture to keep only the cars whose centre lies in a region. The boxes show where the
    cars above were seen. <button type="button" id="whole-view">Use the whole view</button>
  </p>
  <div class="picture" id="view">
    <img src="${view}" alt="The camera's view">
    <div id="region"></div>
    @for(CalibrationPage.Card card : cards)
      <div class="car" style="${card.inFrame()}">${card.number()}</div>
    @endfor
  </div>
  <label><input name="min_width" type="number" required min="0" max="1" step="any" value="${scene.filters().minWidth()}">Least width, as a share of the frame's</label>
  <label><input name="min_aspect" type="number" required min="0" max="100" step="any" value="${scene.filters().minAspect()}">Least height / width</label>
  <label><input name="max_aspect" type="number" required min="0" max="100" step="any" value="${scene.filters().maxAspect()}">Greatest height / width</label>
</form>
<script>$unsafe{script}</script>
</body>
</html>
