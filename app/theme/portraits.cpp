#include "app/theme/portraits.h"

#include <QBuffer>
#include <QCache>
#include <QImageReader>
#include <QMutex>

namespace {

QImage readSmall(QImageReader& reader, int side) {
    reader.setAutoTransform(true);
    const QImage whole = reader.read();
    return std::max(whole.width(), whole.height()) > side
               ? whole.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : whole;
}

} // namespace

QImage imageOf(const dramaturg::Portrait& portrait) {
    constexpr int mostKept = 400;
    // Painted items may be drawn on the render thread.
    static QMutex mutex;
    static QCache<std::uint64_t, QImage> decoded(mostKept);
    const QMutexLocker lock(&mutex);
    if (const QImage* known = decoded.object(portrait.hash)) {
        return *known;
    }
    QByteArray bytes = QByteArray::fromStdString(portrait.bytes);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, QByteArray::fromStdString(portrait.format));
    QImage image = readSmall(reader, portraitSide);
    decoded.insert(portrait.hash, new QImage(image));
    return image;
}

tl::expected<dramaturg::Portrait, QString> loadPortrait(const QString& path, int side) {
    constexpr int quality = 85;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QImage image = readSmall(reader, side);
    QBuffer buffer;
    const bool isClear = image.hasAlphaChannel();
    const auto portrait = image.save(&buffer, isClear ? "png" : "jpeg", isClear ? -1 : quality)
                              ? dramaturg::Portrait::of_bytes(buffer.data().toStdString())
                              : std::nullopt;
    if (!portrait) {
        return tl::unexpected(image.isNull() ? reader.errorString()
                                             : QObject::tr("It is too large. Save it without transparency"));
    }
    return *portrait;
}
