package dev.hoodwink.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.hoodwink.support.Json;
import java.util.List;

/** A piece of work that travels to a {@link Worker} as JSON. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "task")
@JsonSubTypes({
  @JsonSubTypes.Type(Task.Inspection.class),
  @JsonSubTypes.Type(DetectionRun.class),
  @JsonSubTypes.Type(ProfileRun.class),
  @JsonSubTypes.Type(PatchRun.class),
  @JsonSubTypes.Type(ScoreRun.class)
})
interface Task {
  /** Does the work, and returns the text of the reply. */
  String perform(Worker worker);

  /** What came of a task: its text, or why it failed. */
  record Reply(boolean failed, String text) {}

  /** Opens a camera's video, and replies with its hash. */
  record Inspection(Camera camera) implements Task {
    @Override
    public String perform(Worker worker) {
      return worker.open(camera).sha256();
    }
  }

  /** Has the site perform them all. */
  static List<Reply> performAll(List<? extends Task> tasks, Site site) {
    return site.perform(tasks.stream().map(Json::line).toList()).stream()
        .map(reply -> fromLine(reply, Reply.class))
        .toList();
  }

  static <T> T fromLine(String line, Class<T> type) {
    return Json.bind(Json.parse(line.getBytes(UTF_8), "a task"), type, "a task");
  }
}
