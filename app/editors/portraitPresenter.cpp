#include "app/editors/portraitPresenter.h"

#include "app/look/portraits.h"
#include "app/session/fileDialogs.h"

#include <QFileInfo>

using namespace dramaturg;

void PortraitPresenter::present() {
    const auto portrait = value().is_string() ? Portrait::of_address(value().get<std::string>()) : std::nullopt;
    given_ = !value().is_null();
    image_ = portrait ? imageOf(*portrait) : QImage();
}

void PortraitPresenter::choose() {
    const auto take = [this](const QString& path) {
        if (const auto portrait = loadPortrait(path)) {
            workshop().apply({{Operation::Kind::set, at(), portrait->address()}}, tr("Choose a portrait"));
        } else {
            workshop().prompt()->tell(tr("%1 cannot be a portrait").arg(QFileInfo(path).fileName()),
                                      portrait.error() + '.');
        }
    };
    askForFileToRead(*this, tr("Choose a Portrait"), workshop().file()->folder().path(), tr("Pictures"), take,
                     "*.png *.jpg *.jpeg *.gif *.bmp");
}

void PortraitPresenter::remove() { workshop().apply({{Operation::Kind::erase, at()}}, tr("Remove a portrait")); }
