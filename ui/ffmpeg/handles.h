// FFmpeg's objects as owning pointers, and its reading and writing through a Qt device.
#pragma once

#include <QIODevice>
#include <memory>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/avstring.h>
#include <libavutil/display.h>
#include <libswscale/swscale.h>
}

namespace arcwise {

struct Freeing {
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    void operator()(AVFormatContext* format) const {
        format->iformat ? avformat_close_input(&format) : avformat_free_context(format);
    }
    void operator()(AVIOContext* io) const {
        av_freep(static_cast<void*>(&io->buffer));
        avio_context_free(&io);
    }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Freeing>;

/// FFmpeg is given the open device and no name, so it has no protocol to follow.
inline Owned<AVIOContext> ioThrough(QIODevice& device) {
    constexpr int size = 1 << 16;
    const auto read = [](void* opaque, uint8_t* bytes, int count) {
        const qint64 got = static_cast<QIODevice*>(opaque)->read(reinterpret_cast<char*>(bytes), count);
        return got > 0 ? static_cast<int>(got) : got == 0 ? AVERROR_EOF : AVERROR(EIO);
    };
    // The bytes became const in FFmpeg 7.
    const auto write = [](void* opaque, auto* bytes, int count) {
        return static_cast<int>(static_cast<QIODevice*>(opaque)->write(reinterpret_cast<const char*>(bytes), count));
    };
    const auto seek = [](void* opaque, int64_t offset, int whence) -> int64_t {
        auto* file = static_cast<QIODevice*>(opaque);
        if ((whence & AVSEEK_SIZE) != 0)
            return file->size();
        whence &= ~AVSEEK_FORCE;
        const qint64 from = whence == SEEK_END ? file->size() : whence == SEEK_CUR ? file->pos() : 0;
        return offset >= -from && offset < (1LL << 60) && file->seek(from + offset) ? file->pos() : -1;
    };
    return Owned<AVIOContext>(avio_alloc_context(static_cast<uint8_t*>(av_malloc(size)), size,
                                                 device.isWritable() ? 1 : 0, &device, read, write, seek));
}

} // namespace arcwise
