pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What each of the cast would choose, going by the options, the urge or the preference at a pointer.
Column {
    id: leanings

    property alias pointer: presenter.pointer

    opacity: presenter.isStale ? 0.5 : 1
    spacing: 2
    visible: presenter.rows.count > 0
    width: parent?.width ?? 0

    SamplePresenter {
        id: presenter

        kind: SamplePresenter.Choices
    }
    Words {
        color: Theme.textMuted
        font: Theme.caption
        text: qsTr("With this cast, as the story starts")
    }
    Repeater {
        model: presenter.rows

        Row {
            id: leaning

            required property string label
            required property string words

            objectName: "leaning"

            Words {
                color: Theme.text
                text: leaning.label
                width: 116
            }
            Words {
                text: leaning.words
                width: leanings.width - 116
                wraps: true
            }
        }
    }
}
