/** Runs a study's tasks on Apache Spark, with its files on any Hadoop file system. */
@NullMarked
package dev.hoodwink.spark;

import org.jspecify.annotations.NullMarked;
