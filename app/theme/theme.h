#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

/// Every colour and font of the interface, for QML and for the painted views alike.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ isDark WRITE setDark NOTIFY changed)
    Q_PROPERTY(QColor canvas READ canvas NOTIFY changed)
    Q_PROPERTY(QColor panel READ panel NOTIFY changed)
    Q_PROPERTY(QColor raised READ raised NOTIFY changed)
    Q_PROPERTY(QColor accentSoft READ accentSoft NOTIFY changed)
    Q_PROPERTY(QColor errorSoft READ errorSoft NOTIFY changed)
    Q_PROPERTY(QColor line READ line NOTIFY changed)
    Q_PROPERTY(QColor frame READ frame NOTIFY changed)
    Q_PROPERTY(QColor edge READ edge NOTIFY changed)
    Q_PROPERTY(QColor text READ text NOTIFY changed)
    Q_PROPERTY(QColor textSecondary READ textSecondary NOTIFY changed)
    Q_PROPERTY(QColor textMuted READ textMuted NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor textOnAccent READ textOnAccent NOTIFY changed)
    Q_PROPERTY(QColor ok READ ok NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor error READ error NOTIFY changed)
    Q_PROPERTY(QFont title READ title CONSTANT)
    Q_PROPERTY(QFont body READ body CONSTANT)
    Q_PROPERTY(QFont control READ control CONSTANT)
    Q_PROPERTY(QFont row READ row CONSTANT)
    Q_PROPERTY(QFont rowTitle READ rowTitle CONSTANT)
    Q_PROPERTY(QFont caption READ caption CONSTANT)
    Q_PROPERTY(QFont captionTitle READ captionTitle CONSTANT)
    Q_PROPERTY(QFont tiny READ tiny CONSTANT)
    Q_PROPERTY(QFont prose READ prose CONSTANT)
    Q_PROPERTY(QFont proseAside READ proseAside CONSTANT)
    Q_PROPERTY(QFont proseGone READ proseGone CONSTANT)
    Q_PROPERTY(QFont sentence READ sentence CONSTANT)
    Q_PROPERTY(QFont headline READ headline CONSTANT)
    Q_PROPERTY(QFont banner READ banner CONSTANT)
    Q_PROPERTY(QFont script READ script CONSTANT)

public:
    /// For an event that the actor whose knowledge is being sifted does not know of.
    static constexpr qreal unknownOpacity = 0.3;

    using QObject::QObject;

    /// That of the engine that made an object.
    static Theme* of(const QObject& object);

    [[nodiscard]] bool isDark() const { return dark_; }
    void setDark(bool dark);

    [[nodiscard]] QColor canvas() const { return pick(0xF4F4F7, 0x0F1014); }
    [[nodiscard]] QColor panel() const { return pick(0xFFFFFF, 0x16171D); }
    [[nodiscard]] QColor raised() const { return pick(0xF6F6F9, 0x1F2129); }
    [[nodiscard]] QColor accentSoft() const { return pick(0xEFEDFD, 0x272443); }
    [[nodiscard]] QColor errorSoft() const { return pick(0xFDF0F1, 0x38212A); }
    [[nodiscard]] QColor line() const { return pick(0xE3E4EA, 0x2A2C36); }
    [[nodiscard]] QColor frame() const { return pick(0xCFD1DB, 0x3A3D4B); }
    /// Too faint for text.
    [[nodiscard]] QColor edge() const { return pick(0x858998, 0x6F7487); }
    [[nodiscard]] QColor text() const { return pick(0x1A1B22, 0xECEDF2); }
    [[nodiscard]] QColor textSecondary() const { return pick(0x4B4F5E, 0xB4B8C6); }
    [[nodiscard]] QColor textMuted() const { return pick(0x646878, 0x9297A8); }
    [[nodiscard]] QColor accent() const { return pick(0x5743D9, 0xA89CFF); }
    [[nodiscard]] QColor textOnAccent() const { return pick(0xFFFFFF, 0x14121F); }
    [[nodiscard]] QColor ok() const { return pick(0x17724A, 0x62CB9B); }
    [[nodiscard]] QColor warning() const { return pick(0x8A5800, 0xE9BC62); }
    [[nodiscard]] QColor error() const { return pick(0xBE2A3B, 0xFF8F98); }

    static QFont title() { return sans(13, QFont::DemiBold); }
    static QFont body() { return sans(13); }
    static QFont control() { return sans(13, QFont::Medium); }
    static QFont row() { return sans(12); }
    static QFont rowTitle() { return sans(12, QFont::DemiBold); }
    static QFont caption() { return sans(11); }
    static QFont captionTitle() { return sans(11, QFont::DemiBold); }
    static QFont tiny() { return sans(10, QFont::Medium); }
    static QFont prose() { return serif(15); }
    static QFont proseAside();
    static QFont proseGone();
    static QFont sentence() { return serif(24); }
    static QFont headline() { return serif(20); }
    static QFont banner() { return serif(34); }
    static QFont script();
    static QFont sans(int pixels, QFont::Weight weight = QFont::Normal);

    /// The colour at a place in the actors' palette. The set stays distinct under colour blindness.
    Q_INVOKABLE static QColor actorColour(unsigned listed);
    static QColor fateColour() { return QColor::fromRgb(0x9A9EAD); }
    /// Text on an actor's colour.
    static QColor textOnActor() { return QColor::fromRgb(0x101116); }
    /// The panel colour with a share of another mixed in.
    [[nodiscard]] QColor tint(const QColor& colour, float share) const;

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QColor pick(QRgb light, QRgb dark) const { return QColor::fromRgb(dark_ ? dark : light); }
    static QFont serif(int pixels);

    bool dark_ = false;
};
