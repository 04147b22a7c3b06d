#include "app/build/editors/portraitPresenter.h"

#include "app/controls/fileDialogs.h"

#include <QFileInfo>

using namespace dramaturg;

void PortraitPresenter::present() {
    const auto portrait = value().is_string() ? Portrait::of_address(value().get<std::string>()) : std::nullopt;
    given_ = !value().is_null();
    image_ = portrait ? imageOf(*portrait) : QImage();
}

void PortraitPresenter::choose() {
    const auto take = [this](const QString& path) {
        if (const auto portrait = loadPortrait(path, side_)) {
            editor().apply({{Operation::Kind::set, at(), portrait->address()}}, tr("Choose a picture"));
        } else {
            providedTo<Prompt>(*this)->tell(tr("%1 cannot be used").arg(QFileInfo(path).fileName()),
                                            portrait.error() + '.');
        }
    };
    askForFileToRead(*this, tr("Choose a Picture"), providedTo<WorldFile>(*this)->folder().path(), tr("Pictures"), take,
                     "*.png *.jpg *.jpeg *.gif *.bmp");
}

void PortraitPresenter::remove() { editor().apply({{Operation::Kind::erase, at()}}, tr("Remove a picture")); }
