@import dev.hoodwink.report.Pages
@import gg.jte.Content
@param String title
@param Content body
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>${title}</title>
  <style>$unsafe{Pages.STYLE}</style>
</head>
<body>
${body}
</body>
</html>
