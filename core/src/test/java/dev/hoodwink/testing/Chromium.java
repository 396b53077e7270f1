package dev.hoodwink.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The system's Chromium, headless and offline, for tests of pages. Use it from one thread. */
public final class Chromium implements AutoCloseable {
  private final Playwright playwright;
  private final Browser browser;
  private final List<String> problems = new ArrayList<>();

  private Chromium(Path program) {
    playwright = Playwright.create();
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(program)
                    .setArgs(List.of("--host-resolver-rules=MAP * ~NOTFOUND")));
  }

  /**
   * Starts {@code HOODWINK_TEST_CHROMIUM} or else Debian's, and skips the test if there is none.
   */
  public static Chromium launch() {
    Path program =
        Path.of(System.getenv().getOrDefault("HOODWINK_TEST_CHROMIUM", "/usr/bin/chromium"));
    assumeTrue(
        Files.isExecutable(program),
        "install chromium, or set HOODWINK_TEST_CHROMIUM, to test the pages");
    return new Chromium(program);
  }

  /** Loads a file in a window of a laptop's size. */
  public Page open(Path file) {
    Page page =
        browser.newPage(new Browser.NewPageOptions().setViewportSize(1280, 900).setOffline(true));
    String address = file.toUri().toString();
    page.onPageError(problems::add);
    page.onConsoleMessage(message -> {
      if (message.type().equals("error")) {
        problems.add(message.text());
      }
    });
    page.onDialog(dialog -> {
      problems.add("dialog: " + dialog.message());
      dialog.dismiss();
    });
    page.onRequest(request -> {
      if (!request.isNavigationRequest() && !request.url().matches("(?s)(data|blob):.*")) {
        problems.add("not self-contained: " + request.url());
      }
    });
    page.navigate(address);
    return page;
  }

  /** Every script error, dialog and request for another file, from all pages so far. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  @Override
  public void close() {
    playwright.close();
  }
}
