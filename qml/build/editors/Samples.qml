pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// How a verb or a phrase reads.
Column {
    id: samples

    property alias pointer: presenter.pointer

    objectName: "samples"
    opacity: presenter.isStale ? 0.5 : 1
    spacing: 4
    width: parent?.width ?? 0

    SamplePresenter {
        id: presenter
    }
    Repeater {
        model: presenter.rows

        Labelled {
            id: sample

            required label
            required property string words

            Words {
                color: Theme.text
                font: Theme.prose
                objectName: "sample"
                text: sample.words
                topPadding: 2
                width: sample.room
                wraps: true
            }
        }
    }
    Remark {
        text: presenter.rows.count > 0 ? "" : presenter.isStale ? qsTr("There will be samples once the world’s errors are mended.") : qsTr("There is nothing to show yet. It may be hidden, or the world may lack somebody or something to cast.")
    }
}
