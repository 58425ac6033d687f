package dev.fluxpoint.it;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.io.IOException;
import java.util.List;

/** For scripts: prints where a JSON file breaks a schema, and then exits with 1. Takes the schema, then the file. */
public final class SchemaCheck {
    private SchemaCheck() {}

    public static void main(String[] arguments) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<?> faults = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(json.readTree(new File(arguments[0])))
                .validate(json.readTree(new File(arguments[1])));
        faults.forEach(System.out::println);
        System.exit(faults.isEmpty() ? 0 : 1);
    }
}
