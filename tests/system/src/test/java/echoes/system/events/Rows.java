package echoes.system.events;

import echoes.system.TestStack;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

final class Rows {
    private Rows() {}

    /** The first column of a query on a service's schema. */
    static List<Object> of(TestStack stack, String service, String sql, Object parameter)
            throws SQLException, IOException {
        try (Connection connection = stack.connect(service);
                PreparedStatement query = connection.prepareStatement(sql)) {
            query.setObject(1, parameter);
            List<Object> values = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    values.add(rows.getObject(1));
                }
            }
            return values;
        }
    }
}
