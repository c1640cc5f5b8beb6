/** The data types of the metamodel. Each prints as, and parses from, its spelling in a document. Uses only the JDK. */
package org.inlay.sprites.values;
