import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// An event of a beat. The author's own is tinted, and one that the planner added is plain and says so.
Pressable {
    id: card

    required property badge actor
    required property bool added
    required property bool broken
    property bool canChange: true
    required property string filled
    required property int index
    required property int page
    required property BeatPresenter presenter
    required property string sentence
    required property bool stale
    required property bool travels

    fill: broken ? Theme.errorSoft : added ? Theme.raised : Theme.accentSoft
    height: 92
    leftPadding: 8
    opacity: stale ? 0.5 : 1
    outline: broken ? Theme.error : added ? Theme.line : Theme.accent
    rightPadding: 2
    text: sentence
    tip: words.truncated || origin.truncated ? sentence + "\n" + origin.text : ""
    topPadding: 7
    Accessible.description: origin.text

    contentItem: ColumnLayout {
        spacing: 0

        Words {
            id: words

            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.rightMargin: 6
            color: card.travels && card.added ? Theme.textSecondary : Theme.text
            font: card.added ? Theme.row : Theme.rowTitle
            maximumLineCount: 4
            text: card.sentence
            wraps: true
        }
        RowLayout {
            Layout.minimumHeight: 28
            spacing: 0

            Avatar {
                Layout.rightMargin: 5
                actor: card.actor
                implicitHeight: 16
                implicitWidth: 16
                visible: card.actor.name !== ""
            }
            Icon {
                Layout.rightMargin: 4
                color: Theme.textMuted
                implicitWidth: 11
                name: "magic"
                visible: card.added || card.filled !== ""
            }
            Words {
                id: origin

                Layout.fillWidth: true
                color: card.broken ? Theme.error : Theme.textMuted
                font: Theme.caption
                text: card.broken ? qsTr("broke here") : card.page > 0 ? qsTr("p. %1").arg(card.page.toString()) : card.added ? qsTr("planner’s") : card.filled !== "" ? qsTr("planner chose %1").arg(card.filled) : qsTr("yours")
            }
            PushButton {
                glyph: "pin-angle"
                horizontalPadding: 5
                iconOnly: true
                objectName: "pin " + card.objectName
                text: qsTr("Pin: make this event your own")
                visible: card.added && card.canChange

                onClicked: card.presenter.pin(card.index)
            }
            PushButton {
                id: menu

                glyph: card.added ? "slash-circle" : "three-dots"
                horizontalPadding: 5
                iconOnly: true
                objectName: "menu " + card.objectName
                text: card.added ? qsTr("Ban: have the planner find another way") : qsTr("Pin its cast, move it or delete it")
                visible: card.canChange

                onClicked: card.added ? card.presenter.offerBans(menu, card.index) : card.presenter.offerActions(menu, card.index)
            }
        }
    }
}
