import BatonCodecs

/// This moves the decoder.
func warnIfTruncated(_ source: any ByteSource, _ decoder: any AudioDecoder, named name: String) {
    guard !source.isRemote, source.isTruncated(for: decoder) else { return }
    Console.printError("\(name): the file is truncated or damaged: it has less sound than its header says")
}
