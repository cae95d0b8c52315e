battery: {kind: number, better: higher, units: {mAh: [800, 30000]}, words: "battery, battery life", rank: 2}
RAM: {kind: number, better: higher, units: {GB: [0.25, 128]}, words: "ram, memory", rank: 2}
storage: {headers: iram, kind: number, better: higher, units: {GB: [4, 4096]}, words: "storage, memory", rank: 3}
rear camera: {headers: p camera, kind: number, better: higher, units: {MP: [1, 200]}, words: "camera, rear camera, back camera", rank: 2}
front camera: {headers: s camera, kind: number, better: higher, units: {MP: [1, 200]}, words: "front camera, camera", rank: 5}
