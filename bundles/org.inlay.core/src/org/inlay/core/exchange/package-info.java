/**
 * The interfaces for other tools' formats: what the {@code importers}, {@code exporters} and {@code linters} extension
 * points take.
 */
package org.inlay.core.exchange;
