import Foundation

/// Python's HTTP server on loopback, serving a scratch folder in the manners that `test-server.py` knows.
package final class WebServer {
    package let certificate: URL?
    private let program: Program
    private let port: Int

    /// - Parameter certifiedName: Serves HTTPS with a self-signed certificate for this name.
    package init(_ folder: Scratch, certifiedName: String? = nil) throws {
        var command = [
            "python3", Places.repository.appending(path: "Tests/Support/test-server.py").path, folder.url.path,
        ]
        let secrets = Scratch()
        certificate = certifiedName.map { _ in secrets["certificate.pem"] }
        if let certifiedName, let certificate {
            try Program.check([
                "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                "-subj",
                "/CN=\(certifiedName)", "-addext", "subjectAltName=DNS:\(certifiedName)", "-out", certificate.path,
                "-keyout", secrets["key.pem"].path,
            ])
            command += [certificate.path, secrets["key.pem"].path]
        }
        program = try Program(command)
        try program.waitForOutput("\n")
        port = Int(program.output.prefix(while: \.isNumber)) ?? 0
    }

    package subscript(path: String) -> String {
        "\(certificate == nil ? "http://127.0.0.1" : "https://localhost"):\(port)/\(path)"
    }

    package var requests: [String] { program.output.split(separator: "\n").dropFirst().map(String.init) }

    package func stop() throws {
        program.signal(SIGKILL)
        try program.wait()
    }
}
