; RUN: verifold loops %s | FileCheck %s
; RUN: verifold loops %s --function guarded --json | FileCheck %s --check-prefix=JSON --implicit-check-not='"function"'
; RUN: not verifold loops %s --function absent 2>&1 | FileCheck %s --check-prefix=ABSENT
; RUN: echo 'define void @f() { ret i32 0 }' | not verifold loops - 2>&1 | FileCheck %s --check-prefix=INVALID
; ABSENT: no function named absent is defined
; INVALID: :1:{{[0-9]+}}: error: value doesn't match function result type

; CHECK-LABEL: @guarded: loop %body
; CHECK-NEXT: depth 1
; CHECK-NEXT: simplified yes
; CHECK-NEXT: rotated yes
; CHECK-NEXT: guarded yes
; CHECK-NEXT: lcssa yes
; CHECK-NEXT: canonical yes
; CHECK-NEXT: preheader %pre
; CHECK-NEXT: latch %body
; CHECK-NEXT: guard %entry
; CHECK-NEXT: bounds counter %i, start 0, step 1, final %n, predicate slt, direction increasing
; CHECK-NEXT: auxiliary counters %j
; CHECK-NEXT: exits %leave
; CHECK-NEXT: non latch exits none
; JSON:      "function": "guarded"
; JSON:      "guarded": true
; JSON:      "bounds": {
; JSON-NEXT:   "counter": "%i"
; JSON-NEXT:   "start": "0"
; JSON-NEXT:   "step": "1"
; JSON-NEXT:   "final": "%n"
define void @guarded(i32 %n, i1 %unrelated) {
entry:
  br i1 %unrelated, label %pre, label %done
pre:
  br label %body
body:
  %i = phi i32 [ 0, %pre ], [ %i.next, %body ]
  %j = phi i32 [ 9, %pre ], [ %j.next, %body ]
  %product = phi i32 [ 1, %pre ], [ %product.next, %body ]
  %i.next = add nsw i32 %i, 1
  %j.next = sub i32 %j, 5
  %product.next = mul i32 %product, 3
  %stop = icmp sge i32 %i.next, %n
  br i1 %stop, label %leave, label %body
leave:
  br label %done
done:
  ret void
}

; CHECK-LABEL: @nest: loop %outer
; CHECK-NEXT: depth 1
; CHECK-NEXT: simplified yes
; CHECK-NEXT: rotated no
; CHECK-NEXT: guarded no
; CHECK-NEXT: lcssa no
; CHECK-NOT: bounds
; CHECK: non latch exits %done
; CHECK-LABEL: @nest: loop %inner
; CHECK-NEXT: depth 2
; CHECK-NEXT: parent %outer
; CHECK: canonical no
; CHECK: bounds counter %j, start 100, step -2, final %i, predicate sgt, direction decreasing
define i32 @nest(i32 %n) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %pre, label %done
pre:
  br label %inner
inner:
  %j = phi i32 [ 100, %pre ], [ %j.next, %inner ]
  %j.next = sub nsw i32 %j, 2
  %again = icmp sgt i32 %j.next, %i
  br i1 %again, label %inner, label %latch
latch:
  %i.next = add nsw i32 %i, 1
  br label %outer
done:
  ret i32 %i
}

; CHECK-LABEL: @two_latches: loop %1
; CHECK-NEXT: depth 1
; CHECK-NEXT: simplified no
; CHECK-NEXT: rotated no
; CHECK-NOT: {{^  (preheader|latch)}}
; CHECK: exits %3
define void @two_latches(i1 %c, i1 %d) {
  br i1 %c, label %1, label %3
1:
  br i1 %d, label %1, label %2
2:
  br i1 %c, label %1, label %3
3:
  ret void
}

; CHECK: @straight: no loops
define void @straight() {
  ret void
}
