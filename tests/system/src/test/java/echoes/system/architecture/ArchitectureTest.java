package echoes.system.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import echoes.system.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the other modules' classes from their build folders, since nothing may depend on an app. */
class ArchitectureTest {
    private static final DescribedPredicate<JavaClass> APPS = resideInAnyPackage("echoes.*.app..", "echoes.gateway..");
    private static final DescribedPredicate<JavaClass> RULES = resideInAnyPackage(
                    "echoes.world..", "echoes.mapgen..", "echoes.combat..", "echoes.player..")
            .and(not(APPS));
    private static final DescribedPredicate<JavaClass> PLAIN =
            RULES.or(resideInAnyPackage("echoes.contracts..", "echoes.view.."));

    private static final Pattern AMBIENT = Pattern.compile(String.join(
            "|",
            "java\\.time\\.\\w+\\.now",
            "java\\.time\\.(Clock|InstantSource)\\..*",
            "java\\.util\\.(Date|\\w*Calendar)\\..*",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime|getenv|getProperty)",
            "java\\.lang\\.(Strict)?Math\\.random",
            "java\\.util\\.UUID\\.randomUUID",
            "java\\.util\\.Collections\\.shuffle",
            "java\\.util\\.random\\..*",
            "java\\..*Random\\..*"));

    private static JavaClasses project;

    @BeforeAll
    static void importModules() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (String group : List.of("libs", "services", "tools")) {
            try (Stream<Path> modules =
                    Files.find(Cli.CHECKOUT.resolve(group), 5, (path, _) -> path.endsWith("src/main/java"))) {
                // The default build leaves out the benchmark against other frameworks.
                modules.filter(sources -> !sources.startsWith(Cli.CHECKOUT.resolve("tools/peers")))
                        .forEach(sources -> folders.add(
                                sources.resolve("../../../target/classes").normalize()));
            }
        }
        assertThat(folders).as("every module is built first").allMatch(Files::isDirectory);
        project = new ClassFileImporter().importPaths(folders);
    }

    @Test
    void rulesContractsAndTheViewUseNoFramework() {
        classes()
                .that(PLAIN)
                .should()
                .onlyDependOnClassesThat(PLAIN.or(resideInAnyPackage(
                        "echoes.eventsourcing",
                        "java..",
                        "org.jspecify..",
                        "com.fasterxml.jackson..",
                        "com.github.benmanes.caffeine..",
                        "org.locationtech.jts..")))
                .check(project);
    }

    @Test
    void rulesContractsAndTheViewReadNoClockAndNoAmbientRandomness() {
        noClasses()
                .that(PLAIN)
                .should()
                .accessTargetWhere(
                        describe("a clock, the environment or a random generator", ArchitectureTest::isAmbient))
                .check(project);
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "mapgen", "combat", "player"})
    void aServiceKnowsNoOtherServicesRules(String service) {
        String own = "echoes." + service + "..";
        noClasses()
                .that()
                .resideInAPackage(own)
                .should()
                .dependOnClassesThat(RULES.and(not(resideInAnyPackage(own))))
                .check(project);
    }

    @Test
    void noPackagesImportEachOtherInACycle() {
        slices().matching("(**)").should().beFreeOfCycles().check(project);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(project.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void theRuntimeHasNoGameInIt() {
        noClasses()
                .that()
                .resideInAPackage("echoes.eventsourcing..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("echoes..").and(not(resideInAnyPackage("echoes.eventsourcing.."))))
                .check(project);
    }

    @ParameterizedTest
    @ValueSource(strings = {"world.app", "mapgen.app", "combat.app", "player.app", "gateway"})
    void nothingDependsOnAnApp(String app) {
        String own = "echoes." + app + "..";
        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage(own)
                .check(project);
    }

    private static boolean isAmbient(JavaAccess<?> access) {
        return AMBIENT.matcher(access.getTargetOwner().getName() + "." + access.getName())
                .matches();
    }
}
