@import dev.hoodwink.report.AuditReport
@param AuditReport report
!{var results = report.results();}
@template.report.page(title = "Hoodwink audit: " + report.subject(), body = @`
  <header>
    <p class="eyebrow">Hoodwink audit · ${report.subject()}</p>
    @template.report.audit.verdict(verdict = report.verdict())
    <nav>
      <a href="#actions">What to do</a>
      <a href="#frames">What the detector saw</a>
      <a href="#rates">Rates</a>
      @if(results.models().size() > 1)<a href="#models">Models</a>@endif
      @if(results.guard() != null)<a href="#guard">The guard</a>@endif
      <a href="#vehicles">Vehicles</a>
      <a href="#where">Where it works</a>
      <a href="#patch">The patch</a>
      <a href="#settings">Settings</a>
    </nav>
  </header>
  <main>
    <h2 id="actions">What to do</h2>
    <ol>
      @for(var action : report.actions())
        <li><b>${action.what()}</b> ${action.why()}
          @if(!action.command().isEmpty())<br><code>${action.command()}</code>@endif
        </li>
      @endfor
    </ol>
    @template.report.audit.frames(report = report)
    @template.report.audit.rates(results = results)
    @if(results.guard() != null)
      @template.report.audit.guard(guard = results.guard())
    @endif
    @template.report.audit.vehicles(evaluation = results.first().patch())
    @template.report.audit.where(report = report)
    @template.report.audit.patch(report = report)
    <h2 id="settings">Settings</h2>
    <p>These are all that is needed to repeat the audit. <code>results.json</code> holds them too, with every figure.</p>
    <div class="settings">
      @for(var group : report.facts())
        <section>
          <h3>${group.title()}</h3>
          <table class="facts">
            @for(var fact : group.rows().entrySet())
              <tr><th scope="row">${fact.getKey()}</th><td>${fact.getValue()}</td></tr>
            @endfor
          </table>
        </section>
      @endfor
    </div>
  </main>
  <footer>
    Made by Hoodwink ${results.patch().hoodwink()}. This page holds frames of the footage and a working copy of the patch, so share it as you would share those.
  </footer>
`)
