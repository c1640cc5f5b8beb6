/** The data types of the asset metamodel, each with its own text format. They depend on nothing else. */
package org.inlay.assets.values;
