package dev.hoodwink.report;

import dev.hoodwink.support.Resources;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** Renders the templates under {@code src/main/jte}, which escape every value that they print. */
public final class Pages {
  /** The style sheet that {@code report/page.jte} embeds. */
  public static final String STYLE = Resources.text(Pages.class, "report.css");

  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Pages() {}

  /** Renders a template, such as {@code report/audit.jte}, with its parameters by name. */
  public static String render(String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    ENGINE.render(template, parameters, page);
    return page.toString();
  }
}
