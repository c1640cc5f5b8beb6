/** Outside formats: what the {@code importers} and {@code exporters} extension points take. */
package org.inlay.core.exchange;
