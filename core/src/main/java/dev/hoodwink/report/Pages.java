package dev.hoodwink.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Renders the templates under {@code src/main/jte}, which escape every value that they print. */
public final class Pages {
  /** The style sheet that {@code report/page.jte} embeds. */
  public static final String STYLE = readStyle();

  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Pages() {}

  /** Renders a template, such as {@code report/audit.jte}, with its parameters by name. */
  public static String render(String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    ENGINE.render(template, parameters, page);
    return page.toString();
  }

  private static String readStyle() {
    try (InputStream in = Pages.class.getResourceAsStream("report.css")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
