package dev.fluxpoint.workflow.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GET /api/health|127.0.0.1:PORT|Authorization: Bearer TOKEN|200",
                "GET /workflow/x?token=TOKEN|localhost:PORT|Origin: http://localhost:PORT|200",
                "GET /|127.0.0.1:PORT|Accept: */*|401",
                "POST /api/workflow-definitions/x|127.0.0.1:PORT|Authorization: Bearer wrong|401",
                "POST /api/workflow-definitions/x?token=TOKEN|other.example:PORT|Accept: */*|403",
                "POST /api/workflow-definitions/x?token=TOKEN|127.0.0.1:PORT|Origin: http://127.0.0.1:1|403",
                "POST /api/workflow-definitions/x?token=TOKEN|127.0.0.1:PORT|Origin: null|403",
                "GET /api/workflows/..?token=TOKEN|127.0.0.1:PORT|Accept: */*|404"
            })
    void onlyItsOwnPageWithTheTokenIsAnswered(
            String request, String host, String header, int status, @TempDir Path folder) throws IOException {
        String body = "{\"source\": \"return 1\"}";
        try (Server server = new Server(0, new Api(folder, Map.of("HOME", folder.toString())));
                Socket socket = new Socket("127.0.0.1", server.port())) {
            String text = request + " HTTP/1.1\r\nHost: " + host + "\r\n" + header
                    + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream()
                    .write(text.replace("PORT", "" + server.port())
                            .replace("TOKEN", server.token())
                            .getBytes(StandardCharsets.UTF_8));

            assertThat(new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8))
                    .isEqualTo("HTTP/1.1 " + status);
            assertThat(folder.resolve(".claude")).doesNotExist();
        }
    }
}
