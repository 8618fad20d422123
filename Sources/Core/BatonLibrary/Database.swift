import BatonSupport
import CSQLite
import Foundation

package struct LibraryError: Error, CustomStringConvertible {
    package let description: String
    /// Whether the file is no longer a whole database.
    package var isDamaged = false
}

/// An SQLite connection. Values are always bound, so they are never read as SQL. Use it from one thread at a time.
final class Database {
    enum Value {
        case integer(Int?)
        case real(Double)
        case text(String?)
    }

    struct Row {
        fileprivate let statement: OpaquePointer?

        func integer(_ column: Int) -> Int { Int(sqlite3_column_int64(statement, Int32(column))) }
        func real(_ column: Int) -> Double { sqlite3_column_double(statement, Int32(column)) }
        func text(_ column: Int) -> String? {
            sqlite3_column_text(statement, Int32(column)).map { String(cString: $0) }
        }
    }

    private let path: String
    private var handle: OpaquePointer?
    private var statements: [String: OpaquePointer] = [:]

    init(path: String) throws(LibraryError) {
        self.path = path
        guard sqlite3_open(path, &handle) == SQLITE_OK else { throw failure }
        sqlite3_busy_timeout(handle, 60_000)
    }

    deinit {
        for statement in statements.values { sqlite3_finalize(statement) }
        sqlite3_close(handle)
    }

    private var failure: LibraryError {
        let isDamaged = [SQLITE_CORRUPT, SQLITE_NOTADB].contains(sqlite3_errcode(handle))
        let advice = isDamaged ? "; baton library scan rebuilds it" : ""
        return LibraryError(
            description: "\(path): \(String(cString: sqlite3_errmsg(handle)))\(advice)", isDamaged: isDamaged)
    }

    func run(_ sql: String, _ values: [Value] = []) throws(LibraryError) { _ = try rows(sql, values) { _ in } }

    func rows<Element>(_ sql: String, _ values: [Value] = [], _ read: (Row) -> Element) throws(LibraryError)
        -> [Element]
    {
        assertNoLock()
        var statement = statements[sql]
        guard statement != nil || sqlite3_prepare_v2(handle, sql, -1, &statement, nil) == SQLITE_OK else {
            throw failure
        }
        statements[sql] = statement
        defer { sqlite3_reset(statement) }
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (place, value) in zip(Int32(1)..., values) {
            switch value {
            case .integer(let number?): sqlite3_bind_int64(statement, place, Int64(number))
            case .real(let number): sqlite3_bind_double(statement, place, number)
            case .text(let text?): sqlite3_bind_text(statement, place, text, Int32(text.utf8.count), copy)
            case .integer(nil), .text(nil): sqlite3_bind_null(statement, place)
            }
        }
        var elements: [Element] = []
        while case let status = sqlite3_step(statement), status != SQLITE_DONE {
            guard status == SQLITE_ROW else { throw failure }
            elements.append(read(Row(statement: statement)))
        }
        return elements
    }

    /// Runs the body atomically, with one writer at a time.
    func transaction(_ body: () throws(LibraryError) -> Void) throws(LibraryError) {
        try run("BEGIN IMMEDIATE")
        do {
            try body()
            try run("COMMIT")
        } catch {
            try? run("ROLLBACK")
            throw error
        }
    }
}
