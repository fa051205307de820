package echoes.cli.operations;

import echoes.operations.Rebuild;
import echoes.projections.Projection;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "rebuild",
        description = "Rebuilds the history and the projections from the journals, while people play.")
final class RebuildCommand implements Callable<Integer> {
    @Mixin
    InstallationOptions target;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            converter = ByName.class,
            description = "One projection. Without it, all are rebuilt.")
    @Nullable
    Projection only;

    static final class ByName implements ITypeConverter<Projection> {
        @Override
        public Projection convert(String name) {
            List<String> names = Projection.all().stream().map(Projection::name).toList();
            if (!names.contains(name)) {
                throw new TypeConversionException("the projections are " + String.join(", ", names));
            }
            return Projection.all().get(names.indexOf(name));
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return target.run(installation -> {
            Rebuild.Result result = Rebuild.run(installation, only == null ? Projection.all() : List.of(only));
            System.out.printf(
                    "Rebuilt %,d runs, and wrote or removed %,d events of the history%n",
                    result.runs(), result.repaired());
        });
    }
}
