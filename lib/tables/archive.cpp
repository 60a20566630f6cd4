#include "tables/archive.h"

#include "base/tr.h"

#include <zip.h>

namespace arcwise {
namespace {

struct PieceReader {
    std::function<QByteArray()> nextPiece;
    QByteArray piece = {};
    zip_uint64_t total = 0;

    static zip_int64_t answer(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        PieceReader& reader = *static_cast<PieceReader*>(state);
        if (command == ZIP_SOURCE_SUPPORTS)
            return ZIP_SOURCE_SUPPORTS_READABLE;
        if (command == ZIP_SOURCE_STAT) {
            // With no size libzip writes Zip64, which some spreadsheets refuse. It asks again after the last piece.
            auto* facts = static_cast<zip_stat_t*>(data);
            facts->size = std::max<zip_uint64_t>(1, reader.total);
            facts->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        }
        if (command != ZIP_SOURCE_READ)
            return 0;
        if (reader.piece.isEmpty())
            reader.piece = reader.nextPiece();
        const qsizetype count = std::min(reader.piece.size(), static_cast<qsizetype>(length));
        std::copy_n(reader.piece.constData(), count, static_cast<char*>(data));
        reader.piece.remove(0, count);
        reader.total += count;
        return count;
    }
};

} // namespace

Expected<Archive> Archive::open(const QByteArray& bytes) {
    constexpr int mostEntries = 10'000;
    Archive archive;
    archive.m_bytes = bytes;
    zip_source_t* source = zip_source_buffer_create(archive.m_bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return unmet(Tr::tr("it is damaged, or was not copied to its end"));
    }
    archive.m_zip.reset(opened, zip_discard);
    const zip_int64_t count = zip_get_num_entries(opened, 0);
    if (count > mostEntries)
        return unmet(Tr::tr("it holds more than the limit of %1 files").arg(mostEntries));
    for (zip_int64_t i = 0; i < count; ++i)
        archive.m_names << QString::fromUtf8(zip_get_name(opened, i, 0)).replace(u'\\', u'/');
    return archive;
}

Expected<QByteArray> Archive::unpack(const QString& name) {
    const Problem damaged = unmet(Tr::tr("it is damaged, or was not copied to its end"));
    const qsizetype index = m_names.indexOf(name);
    zip_stat_t facts;
    if (index < 0 || zip_stat_index(m_zip.get(), index, 0, &facts) != 0)
        return damaged;
    if (facts.encryption_method != ZIP_EM_NONE)
        return unmet(Tr::tr("it is locked with a password"));
    if (std::cmp_greater(facts.size, m_room))
        return unmet(Tr::tr("it unpacks to more than the limit of %1 MB").arg(kUnpackedMegabytes));
    const auto size = static_cast<qsizetype>(facts.size);
    m_room -= size;
    // One byte more is asked for, which finds a false size and has the checksum tested.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    if (!file || zip_fread(file.get(), bytes.data(), size) != size ||
        zip_fread(file.get(), bytes.data() + size, 1) != 0)
        return damaged;
    bytes.chop(1);
    return bytes;
}

Expected<QByteArray> zipped(const std::vector<std::pair<QByteArray, QByteArray>>& namesAndBytes,
                            const std::optional<StreamedFile>& streamed) {
    const Problem failed = unmet(Tr::tr("There is not enough memory to pack the file."));
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> store(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = store ? zip_open_from_source(store.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return failed;
    zip_source_keep(store.get());
    bool whole = true;
    const auto add = [&](const QByteArray& name, zip_source_t* source) {
        const zip_int64_t index = source ? zip_file_add(archive, name.constData(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) {
            zip_source_free(source);
            whole = false;
        }
        return index;
    };
    for (const auto& [name, bytes] : namesAndBytes)
        add(name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0));
    PieceReader reader;
    if (streamed) {
        reader.nextPiece = streamed->nextPiece;
        // The default level takes many times as long over a long table, and saves little.
        zip_set_file_compression(archive,
                                 add(streamed->name, zip_source_function(archive, PieceReader::answer, &reader)),
                                 ZIP_CM_DEFLATE, 1);
    }
    if (!whole || zip_close(archive) != 0) {
        zip_discard(archive);
        return failed;
    }
    zip_stat_t facts;
    if (zip_source_stat(store.get(), &facts) != 0 || zip_source_open(store.get()) != 0)
        return failed;
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    whole = zip_source_read(store.get(), bytes.data(), facts.size) == bytes.size();
    zip_source_close(store.get());
    return whole ? Expected<QByteArray>(bytes) : failed;
}

} // namespace arcwise
