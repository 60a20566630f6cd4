// A video file's packets, numbered, and what the file says about them.
#pragma once

#include "ffmpeg/handles.h"
#include "video/clip.h"

#include <QFile>
#include <map>

namespace arcwise {

Failure checkPictureSize(QSize size);

class Container {
public:
    struct Entry {
        int64_t seekTime;
        bool key;
        /// Its frame number in display order. -1 if it is not shown, or while that is unknown.
        int frame = -1;
    };

    Failure open(const QString& path, const Progress& progress);
    /// Reads the next video packet, with its number as its timestamp. False at the end.
    bool read(AVPacket& packet);
    /// `read` then goes on from this packet, or from a key frame before it.
    bool seek(int entry);
    /// Drops the first `count` frames, and renumbers the rest from 0.
    void dropFirst(int count);

    const AVCodecParameters& codec() const { return *m_stream->codecpar; }

    ClipFacts facts;
    /// In the order of the file.
    std::vector<Entry> entries;
    /// Quarter turns clockwise that make a picture upright, and whether it is then mirrored.
    int turns = 0;
    bool mirrored = false;
    /// An old AVI file does not say in which order its pictures are shown, so they must be counted as they come.
    bool counted = false;

private:
    Failure chooseStream();
    Failure index(const Progress& progress);
    void readFacts();
    bool readRaw(AVPacket& packet);

    QFile m_file;
    Owned<AVIOContext> m_io;
    Owned<AVFormatContext> m_format;
    AVStream* m_stream = nullptr;
    /// From a packet's place in the file to its number.
    std::map<int64_t, int> m_numbers;
};

} // namespace arcwise
