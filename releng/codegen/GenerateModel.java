import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Runs EMF's generator, without a workspace. The argument is a bundle, or the folder that holds all bundles. */
public final class GenerateModel {
    private GenerateModel() {}

    public static void main(String[] arguments) throws IOException {
        GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
                GenModelPackage.eINSTANCE.getNsURI(), GenModelGeneratorAdapterFactory.DESCRIPTOR);
        Path folder = Path.of(arguments[0]).toAbsolutePath();
        if (hasModel(folder)) {
            generateBundle(folder);
            return;
        }
        try (DirectoryStream<Path> bundles = Files.newDirectoryStream(folder, GenerateModel::hasModel)) {
            for (Path bundle : bundles) {
                generateBundle(bundle);
            }
        }
    }

    private static boolean hasModel(Path bundle) {
        return Files.isDirectory(bundle.resolve("model"));
    }

    private static void generateBundle(Path bundle) throws IOException {
        String name = bundle.getFileName().toString();
        // Its metamodels may build on those of the bundles beside it.
        for (String sibling : bundle.getParent().toFile().list()) {
            EcorePlugin.getPlatformResourceMap().put(sibling, URI.createFileURI(bundle.resolveSibling(sibling) + "/"));
        }
        try (DirectoryStream<Path> models = Files.newDirectoryStream(bundle.resolve("model"), "*.genmodel")) {
            for (Path model : models) {
                generate(URI.createPlatformResourceURI(name + "/model/" + model.getFileName(), true));
            }
        }
    }

    private static void generate(URI location) {
        ResourceSet resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("*", new EcoreResourceFactoryImpl());
        GenModel model =
                (GenModel) resources.getResource(location, true).getContents().get(0);
        model.reconcile();
        model.setCanGenerate(true);
        Generator generator = new Generator();
        generator.setInput(model);
        Diagnostic result = generator.generate(model, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor());
        if (result.getSeverity() >= Diagnostic.ERROR) {
            throw new IllegalStateException(location + ": " + result);
        }
    }
}
