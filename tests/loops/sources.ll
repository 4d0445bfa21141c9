; Each function is named after the passes that are run on it, and each result must be proved for every trip count.
target datalayout = "e-m:e-p:64:64-i64:64-n8:16:32:64-S128"

define i32 @"instcombine<no-verify-fixpoint>"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %sum = phi i32 [ 1, %entry ], [ %sum.next, %head ]
  %twice = mul i32 %i, 2
  %masked = urem i32 %sum, 1024
  %sum.next = add i32 %masked, %twice
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  %r = sub i32 %sum.next, 7
  ret i32 %r
}

define i32 @"loop(loop-rotate)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %slot = getelementptr inbounds i32, ptr %a, i32 %i
  %value = load i32, ptr %slot
  %found = icmp eq i32 %value, %k
  br i1 %found, label %done, label %latch
latch:
  %sum.next = add i32 %sum, %value
  store i32 %sum.next, ptr %slot
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  %r = phi i32 [ %sum, %head ], [ %i, %body ]
  ret i32 %r
}

define i32 @"loop-simplify,lcssa,loop(loop-rotate)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  %total = phi i32 [ 3, %entry ], [ %sum, %outer.latch ]
  %rows = icmp slt i32 %i, %n
  br i1 %rows, label %inner, label %done
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %body ]
  %sum = phi i32 [ %total, %outer ], [ %sum.next, %body ]
  %columns = icmp slt i32 %j, %k
  br i1 %columns, label %body, label %outer.latch
body:
  %mixed = xor i32 %i, %j
  %sum.next = add i32 %sum, %mixed
  %j.next = add nsw i32 %j, 1
  br label %inner
outer.latch:
  %i.next = add nsw i32 %i, 1
  br label %outer
done:
  ret i32 %total
}

; Hoists %scale, sinks %last, and keeps a[0] in a register.
define i32 @"loop-mssa(licm)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %scale = add i32 %k, 3
  %old = load i32, ptr %a
  %step = xor i32 %i, %scale
  %new = add i32 %old, %step
  store i32 %new, ptr %a
  %last = shl i32 %i, 2
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %last
}

; Hoists the load of a[0], which no store in the loop reaches.
define i32 @"loop-simplify,loop-mssa(licm)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  %second = getelementptr inbounds i32, ptr %a, i64 1
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %first = load i32, ptr %a
  %hit = icmp ult i32 %i, %k
  br i1 %hit, label %write, label %latch
write:
  %value = add i32 %first, %i
  store i32 %value, ptr %second
  br label %latch
latch:
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %i
}

; Widens the counter and rewrites the exit test.
define i32 @"loop(indvars)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %head, label %done
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %head ]
  %index = sext i32 %i to i64
  %slot = getelementptr inbounds i32, ptr %a, i64 %index
  %value = load i32, ptr %slot
  %sum.next = add i32 %sum, %value
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  %r = phi i32 [ 5, %entry ], [ %sum.next, %head ]
  ret i32 %r
}

define i32 @"loop-mssa(simple-loop-unswitch<nontrivial>)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  %mode = icmp ugt i32 %k, 9
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %latch ]
  br i1 %mode, label %plus, label %mix
plus:
  %added = add i32 %sum, %i
  br label %latch
mix:
  %mixed = xor i32 %sum, %i
  br label %latch
latch:
  %sum.next = phi i32 [ %added, %plus ], [ %mixed, %mix ]
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %sum.next
}

; Peels the first iteration, after which %previous is a constant.
define i32 @"loop-unroll<peeling;no-runtime;no-partial>"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %previous = phi i32 [ %k, %entry ], [ 2, %head ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %head ]
  %term = xor i32 %previous, %i
  %sum.next = add i32 %sum, %term
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %sum.next
}

define i32 @"loop(loop-unroll-full)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %sum = phi i32 [ %n, %entry ], [ %sum.next, %head ]
  %slot = getelementptr inbounds i32, ptr %a, i32 %i
  %value = load i32, ptr %slot
  %sum.next = xor i32 %sum, %value
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, 6
  br i1 %more, label %head, label %done
done:
  ret i32 %sum.next
}

; With no mustprogress, deleting the loop needs a proof that it ends.
define i32 @"loop(loop-deletion)"(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %head ]
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %head, label %done
done:
  %r = add i32 %k, 1
  ret i32 %r
}

define i32 @sroa(i32 noundef %n, i32 noundef %k, ptr noundef %a) {
entry:
  %i = alloca i32
  %sum = alloca i32
  store i32 0, ptr %i
  store i32 %k, ptr %sum
  br label %head
head:
  %count = load i32, ptr %i
  %more = icmp slt i32 %count, %n
  br i1 %more, label %body, label %done
body:
  %old = load i32, ptr %sum
  %new = add i32 %old, %count
  store i32 %new, ptr %sum
  %next = add nsw i32 %count, 1
  store i32 %next, ptr %i
  br label %head
done:
  %r = load i32, ptr %sum
  ret i32 %r
}
