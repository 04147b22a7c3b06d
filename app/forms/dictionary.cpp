#include "app/forms/dictionary.h"

#include "core/editing/prose_spans.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringEncoder>

#include <hunspell.hxx>
#include <map>
#include <set>

using namespace dramaturg;

namespace {

/// Their paths, without an ending. Many are links to one.
std::set<QString> findDictionaries(const QString& language) {
    constexpr std::size_t most = 3;
    QStringList folders = qEnvironmentVariable("DICPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell",
                                         QStandardPaths::LocateDirectory)
            << "/usr/share/hunspell";
    const QString whole = QString(language).replace('-', '_');
    const QString bare = whole.section('_', 0, 0);
    std::set<QString> found;
    for (const QStringList& patterns : {QStringList{whole + ".dic"},
                                        {bare + ".dic", bare + "_GB.dic", bare + "_US.dic", bare + "_" + bare + ".dic"},
                                        {bare + "_*.dic"}}) {
        for (const QString& folder : std::as_const(folders)) {
            for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files)) {
                if (found.size() < most && file.exists()) {
                    found.insert(file.canonicalFilePath().chopped(4));
                }
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

std::string encodedFor(const Hunspell& speller, const QString& word) {
    return QByteArray(QStringEncoder(speller.get_dict_encoding().c_str())(word)).toStdString();
}

} // namespace

Dictionary& Dictionary::of(const QString& language) {
    static QMutex mutex;
    static std::map<QString, Dictionary> all;
    const QMutexLocker lock(&mutex);
    return all.try_emplace(language.toLower(), language).first->second;
}

Dictionary::Dictionary(const QString& language) {
    static const QRegularExpression code("^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$");
    for (const QString& path : code.match(language).hasMatch() ? findDictionaries(language) : std::set<QString>()) {
        auto speller = std::make_unique<Hunspell>(QFile::encodeName(path + ".aff").constData(),
                                                  QFile::encodeName(path + ".dic").constData());
        if (QStringEncoder(speller->get_dict_encoding().c_str()).isValid()) {
            spellers_.push_back(std::move(speller));
        }
    }
}

Dictionary::~Dictionary() = default;

bool Dictionary::knows(const QString& word) {
    const QMutexLocker lock(&mutex_);
    auto found = known_.find(word);
    if (found == known_.end()) {
        found = known_.insert(
            word, std::ranges::any_of(spellers_, [&](const auto& one) { return one->spell(encodedFor(*one, word)); }));
    }
    return *found;
}

QList<Misspelling> Dictionary::check(const QString& text, bool isScript, const HashSet<std::string>& own) {
    static const QRegularExpression words(R"((?<![\w'’])\p{L}[\p{L}\p{M}]*(?:['’][\p{L}\p{M}]+)*(?![\w'’]\w|\w))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const std::string bytes = isMissing() ? "" : text.toStdString();
    const auto isOwn = [&](const QString& word) { return own.contains(word.toLower().toStdString()); };
    QList<Misspelling> wrong;
    for (const Span span : isScript ? prose_in_script(bytes) : prose_in(bytes)) {
        const qsizetype start = QString::fromUtf8(bytes.data(), span.start).size();
        for (const QRegularExpressionMatch& match :
             words.globalMatch(QString::fromStdString(std::string(span.in(bytes))))) {
            const QString word = match.captured().replace(u'’', '\'');
            if (word.size() > 1 && !isOwn(match.captured()) && std::ranges::none_of(word.split('\''), isOwn) &&
                !knows(word)) {
                wrong << Misspelling{start + match.capturedStart(), start + match.capturedEnd()};
            }
        }
    }
    return wrong;
}

QStringList Dictionary::suggest(const QString& word) {
    const QMutexLocker lock(&mutex_);
    QStringList all;
    for (const std::string& other :
         isMissing() ? std::vector<std::string>() : spellers_[0]->suggest(encodedFor(*spellers_[0], word))) {
        all << QStringDecoder(spellers_[0]->get_dict_encoding().c_str())(QByteArray::fromStdString(other));
    }
    return all;
}
